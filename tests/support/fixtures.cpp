#include "fixtures.h"

#include <QDir>
#include <QProcess>

#include <nlohmann/json.hpp>

namespace baize::test {

const Catalog &catalog()
{
    static const Catalog builtIn({Catalog::builtInFolder()});
    return builtIn;
}

Profile preset(std::string_view name, TableKind kind)
{
    return findPhysicsPreset(name)->profiles.on(kind);
}

Profile with(Profile profile, const std::string &role, const std::string &id, ParameterValues parameters)
{
    profile.models[role] = {id, std::move(parameters)};
    return profile;
}

Resolver resolverOf(const Profile &profile, const Catalog &plugins)
{
    return valueOf(resolve(profile, plugins)).resolver;
}

std::shared_ptr<const Physics> physicsOf(const Profile &profile, const Catalog &plugins)
{
    return std::make_shared<const Physics>(valueOf(resolve(profile, plugins)));
}

std::shared_ptr<const Physics> faultyPhysics(const char *role, const char *id)
{
    Catalog plugins({Catalog::builtInFolder()});
    plugins.addFile(faultyPlugin(id));
    return physicsOf(with(preset("classic-2d"), role, id), plugins);
}

Table tableNamed(std::string_view name)
{
    return presetTable(*findTablePreset(name));
}

Table openCloth()
{
    TablePreset wide = *findTablePreset("carom");
    wide.length = wide.width = 60;
    wide.noseHeight = 0.0363;
    return Table(buildGeometry(wide));
}

Ball resting(double x, double y)
{
    return {{.position = {x, y, poolRadius}}, {}};
}

Ball sliding(double x, double y, const Vec3 &velocity, const Vec3 &spin)
{
    return {{{x, y, poolRadius}, velocity, spin, Motion::Sliding}, {}};
}

Ball rolling(double x, double y, const Vec3 &velocity, const BallParams &params)
{
    return {{{x, y, params.radius}, velocity, Vec3::UnitZ().cross(velocity) / params.radius, Motion::Rolling}, params};
}

std::vector<Ball> frozenRack()
{
    std::vector<Ball> balls{resting(0.635, 0.635)};
    for (int row = 0; row < 5; ++row) {
        for (int place = 0; place <= row; ++place)
            balls.push_back(
                resting(1.905 + row * std::numbers::sqrt3 * poolRadius, 0.635 + (2 * place - row) * poolRadius));
    }
    return balls;
}

Outcome simulate(const Shot &shot, const Profile &profile)
{
    return Simulator().run(shot, resolverOf(profile));
}

std::size_t countOf(const Outcome &outcome, EventType type)
{
    return static_cast<std::size_t>(std::ranges::count(outcome.events, type, &Event::type));
}

namespace {

BallState firstFrom(const Outcome &outcome, EventType type, std::size_t ball, std::optional<Motion> motion)
{
    bool hasHappened = false;
    for (const Event &event : outcome.events) {
        for (const BallChange &change : outcome.changesOf(event)) {
            hasHappened = hasHappened || (change.ball == ball && event.type == type);
            if (hasHappened && change.ball == ball && (!motion || change.after.motion == motion))
                return change.after;
        }
    }
    throw std::runtime_error("the shot has no such event");
}

} // namespace

BallState after(const Outcome &outcome, EventType type, std::size_t ball)
{
    return firstFrom(outcome, type, ball, std::nullopt);
}

double highestHop(const Outcome &outcome, std::size_t ball, double radius)
{
    double highest = 0;
    for (const auto &[index, before, state] : outcome.changes) {
        const double rise = std::max(state.velocity.z(), 0.0);
        if (index == ball && state.motion == Motion::Airborne)
            highest = std::max(highest, state.position.z() - radius + rise * rise / (2 * Constants().gravity));
    }
    return highest;
}

Vec3 rollingAfter(const Outcome &outcome, EventType type, std::size_t ball)
{
    return firstFrom(outcome, type, ball, Motion::Rolling).velocity;
}

QString samplePath(const QString &name)
{
    return BAIZE_SOURCE_DIR "/tests/data/" + name;
}

QString unrulyFolder()
{
    return BAIZE_BUILD_DIR "/tests/plugins/unruly";
}

QString faultyPlugin(const QString &fault)
{
    return BAIZE_BUILD_DIR "/tests/plugins/faulty/" + fault + ".so";
}

QByteArray readAll(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

void writeAll(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

std::string mutated(std::string text, Random &random)
{
    constexpr std::string_view letters = "0123456789-.e{}[]\",:/\\\n\xFF";
    if (random.chance(0.2))
        return text.substr(0, random.below(text.size()));
    for (std::size_t count = 1 + random.below(3); count > 0; --count) {
        const std::size_t place = random.below(text.size());
        if (random.chance(0.6))
            text[place] = letters[random.below(letters.size())];
        else if (random.chance(0.5))
            text.erase(place, random.below(20));
        else
            text.insert(place, text.substr(place, random.below(20)));
    }
    return text;
}

std::vector<Json> linesOf(const std::string &text)
{
    std::vector<Json> lines;
    for (const QString &line : QString::fromStdString(text).split('\n', Qt::SkipEmptyParts))
        lines.push_back(Json::parse(line.toStdString()));
    return lines;
}

Finished runProgram(const QString &program, const QStringList &arguments, const QByteArray &input,
                    const QStringList &environment)
{
    QProcess process;
    auto variables = QProcessEnvironment::systemEnvironment();
    for (const QString &setting : environment) {
        if (setting.contains('='))
            variables.insert(setting.section('=', 0, 0), setting.section('=', 1));
        else
            variables.remove(setting);
    }
    process.setProcessEnvironment(variables);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool endedWell = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {endedWell ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Finished runSim(const QStringList &arguments, const QByteArray &input, const QStringList &environment)
{
    return runProgram(BAIZE_BUILD_DIR "/bin/baize-sim", arguments, input, environment);
}

} // namespace baize::test
