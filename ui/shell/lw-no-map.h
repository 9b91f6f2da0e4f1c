/* What stands in for the map while a file of definitions is in view. */
#pragma once

#include "ui/state/lw-document.h"

#include <adwaita.h>

/* Makes @page offer a level for the file, and the preset that its monsters suggest. */
void lw_no_map_fill (AdwStatusPage *page, LwDocument *document);
