#pragma once

#include "ui/shell/lw-window.h"

/* Asks for the open level's new size, and where its map is to lie in that. */
void lw_resize_form_ask (LwWindow *window);
