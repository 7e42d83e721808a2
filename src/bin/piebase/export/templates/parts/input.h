#include "parts/fields.h"
#include "parts/pie_input.h" /* export: if pie */
#include "parts/are_input.h" /* export: if are */
