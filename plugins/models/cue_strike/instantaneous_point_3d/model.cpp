#include "common/point_strike.h"

#include <baize/plugin/model.h>

BAIZE_MODEL(baize::PointStrike)
