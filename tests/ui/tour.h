/* A walk through every page and dialog. It goes by actions and types, so in any language. */
#pragma once

#include "tests/ui/driver.h"

typedef void (*TourFunc) (Driver *driver, const char *stop, gpointer user_data);

/* Starts from the start page, and calls @visit with each view on the screen. */
void tour_take (Driver *driver, TourFunc visit, gpointer user_data);
