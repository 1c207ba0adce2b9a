#pragma once

#include "files/formats/table_json.h"
#include "fit/tracked_shot.h"

#include <map>

// What the readers of tracked shots are given and give back, whatever the file's form.
namespace baize {

/// What a tracker's file cannot say for itself. Messages name these as the options of `baize-sim fit`.
struct TrackingOptions {
    std::string table = {};                ///< a preset's name
    std::vector<double> tableSize = {};    ///< m: the table's length and width, if they are not the preset's
    std::string cueBall = {};              ///< empty for the ball that moves first
    std::string lengthUnit = {};           ///< overrules the file's unit
    std::string timeUnit = {};             ///< overrules the file's unit
    double framesPerSecond = 0;            ///< zero if it is not known
    std::vector<std::string> columns = {}; ///< a heading to use in place of the file's
    std::string decimal = {};              ///< `point` or `comma`
    double leastLikelihood = 0.6;          ///< DeepLabCut's own cut-off
};

/// Where a tracker saw a ball.
struct Fix {
    double time;
    Vec3 place;
};

using Fixes = std::vector<Fix>;

/// How many points a file has, and why some of them are left out.
struct PointCounts {
    std::size_t used = 0;
    std::size_t unseen = 0; ///< empty, at (0, 0), or of low likelihood
    std::size_t offTable = 0;
    std::size_t outOfReach = 0;

    [[nodiscard]] std::size_t leftOut() const { return unseen + offTable + outOfReach; }
};

/// A shot as its file has it, in metres and seconds.
struct Film {
    std::string id;
    std::string cueBall = {}; ///< empty for the ball that moves first
    std::map<std::string, Fixes> balls = {};
    std::size_t unseen = 0; ///< points that have no fix
};

/// A file's shots, which are all on one table, and how it was read.
struct Tracking {
    std::vector<fit::TrackedShot> shots = {};
    std::string lengthUnit = {};
    std::string timeUnit = {};
    std::vector<double> frameRates = {}; ///< by shot
    PointCounts points = {};
    std::vector<Message> notes = {}; ///< about anything else that was not used
};

} // namespace baize
