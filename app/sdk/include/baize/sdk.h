#pragma once

// This header lets a program use Baize; link Baize::sdk. Units are SI. Angles are in radians, but in degrees in JSON.

#include "sdk/batch.h"
#include "sdk/environments.h"
#include "sdk/match.h"
#include "sdk/own_model.h"
#include "sdk/replay.h"
#include "sdk/shot.h"
