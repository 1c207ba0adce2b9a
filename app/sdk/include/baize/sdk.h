#pragma once

// Baize for programs: link Baize::sdk. Units are SI, and angles are radians, but in JSON they are degrees.

#include "sdk/batch.h"
#include "sdk/match.h"
#include "sdk/replay.h"
#include "sdk/shot.h"
