#pragma once

#include "files/tracking/tracking.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Each command returns the program's exit status. main() reports it if what a command printed was lost.
namespace baize::cli {

constexpr int done = 0;
constexpr int badInput = 1;
constexpr int badUsage = 2;

struct Options {
    std::string file;
    std::string physics; ///< empty for the default preset
    int threads = 0;     ///< zero for the command's own default
    bool summary = false;
    bool json = false;
    bool text = false;
    bool svg = false;
    bool html = false;
    bool sameLaunch = false;
    bool replaces = false; ///< a match may be saved over another file
    double step = 0;       ///< s between samples of a path; zero for events
    std::string other;     ///< the physics to compare with
    std::string review;    ///< a file, to show with an exported match
    std::string constants; ///< where to save a fitted profile
    TrackingOptions tracking;
    std::string game = "8-ball";
    std::string table;      ///< empty for the game's largest
    std::string houseRules; ///< as JSON
    std::vector<std::string> levels{"pro", "pro"};
    std::vector<std::string> rungs; ///< of the ladder; empty for all
    std::size_t racks = 10;
    std::string match;                ///< a file to play on from
    std::string save;                 ///< where to keep the match, or the folder for each rack or exported shot
    std::vector<std::string> matches; ///< the files to review
    std::string server;               ///< the address at which to make a match
    std::string link;
    std::string name = "Bot";
    std::string aids = "casual";
    int turnDays = 0;
    std::optional<int> race;
    std::optional<double> pocketSize; ///< m
    std::optional<std::uint32_t> matchSeed;
    int repeat = 1;
    int timeout = 10;          ///< s
    bool isSupervised = false; ///< this is the process that check-plugin started for the plugin
    std::size_t shots = 10'000;
    std::uint64_t seed = 1;
};

int run(const Options &options);
int compare(const Options &options);
int exportReplay(const Options &options);
int importFile(const Options &options);
int fitTracked(const Options &options);
int bench(const Options &options);
int models(const Options &options);
int checkPlugin(const Options &options);
int play(const Options &options);
int playOnline(const Options &options);
int selfplay(const Options &options);
int ladder(const Options &options);
int review(const Options &options);
int soak(const Options &options);

} // namespace baize::cli
