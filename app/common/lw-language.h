#pragma once

/* Has the program speak the user's language. TEXTDOMAINDIR, as for gettext(1), names another place
 * for the translations, such as a build folder's. */
void lw_language_init (void);
