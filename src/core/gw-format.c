#include "core/gw-format.h"
