#pragma once

#include "core/random.h"
#include "files/formats/profile_file.h"
#include "host/resolve.h"
#include "registry.h"
#include "table/angles.h"
#include "table/layout.h"
#include "text/messages.h"

namespace baize::test {

constexpr double poolRadius = BallParams().radius;

/// The built-in plugins.
const Catalog &catalog();

Profile preset(std::string_view name, TableKind kind = TableKind::Pool);
Profile with(Profile profile, const std::string &role, const std::string &id, ParameterValues parameters = {});
Resolver resolverOf(const Profile &profile, const Catalog &plugins = catalog());
std::shared_ptr<const Physics> physicsOf(const Profile &profile, const Catalog &plugins = catalog());

/// Classic 2D, with one of the plugins in plugins/faulty/ in a role.
std::shared_ptr<const Physics> faultyPhysics(const char *role, const char *id);

/// The words of its error, or nothing if it has a value.
template <class Value> std::string refusalOf(const Result<Value> &result)
{
    return result ? std::string() : inWords(result.error());
}

Table tableNamed(std::string_view name);

/// 60 m square and pocketless, for shots that start at (30, 30) and never reach a cushion.
Table openCloth();

Ball resting(double x, double y);
Ball sliding(double x, double y, const Vec3 &velocity, const Vec3 &spin = Vec3::Zero());
Ball rolling(double x, double y, const Vec3 &velocity, const BallParams &params = {});

/// A cue ball on the head spot of the 9 ft table, then fifteen balls that all touch.
std::vector<Ball> frozenRack();

Outcome simulate(const Shot &shot, const Profile &profile);
std::size_t countOf(const Outcome &outcome, EventType type);

/// The ball's state after the first event of this type that it takes part in. Throws when there is none.
BallState after(const Outcome &outcome, EventType type, std::size_t ball);

/// The most that any of the ball's flights would lift it, if nothing were in the way.
double highestHop(const Outcome &outcome, std::size_t ball, double radius = poolRadius);

/// Its velocity when it next rolls, after such an event.
Vec3 rollingAfter(const Outcome &outcome, EventType type, std::size_t ball);

QString samplePath(const QString &name);
QString faultyPlugin(const QString &fault);
/// It holds only the plugin of plugins/unruly/.
QString unrulyFolder();
QByteArray readAll(const QString &path);
void writeAll(const QString &path, const QByteArray &bytes);

/// Cut short, or with a few characters changed, dropped or repeated.
std::string mutated(std::string text, Random &random);

struct Finished {
    int status;
    std::string out;
    std::string err;
};

/// JSON Lines, as a program prints them.
std::vector<Json> linesOf(const std::string &text);

Finished runProgram(const QString &program, const QStringList &arguments, const QByteArray &input = {},
                    const QStringList &environment = {});
Finished runSim(const QStringList &arguments, const QByteArray &input = {}, const QStringList &environment = {});

} // namespace baize::test
