#include "parts/wins.h" /* export: if pie */
#include "parts/count.h" /* export: if are */

#define STRICT 0
#include "parts/input.h"
#include "parts/output.h"
#include "parts/pie_judge.h" /* export: if pie */
#include "parts/are_judge.h" /* export: if are */
