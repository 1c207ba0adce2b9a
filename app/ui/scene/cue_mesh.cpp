#include "cue_mesh.h"

#include "game/cueing.h"

namespace baize::ui {
namespace {

constexpr double forearmStart = 0.75; // m from the tip
constexpr double forearmEnd = 1.02;

double girthAt(double along)
{
    return std::lerp(cueTipRadius, cueButtRadius, along / cueLength);
}

/// The four long points in which the butt's dark wood is spliced into the forearm.
void addSplice(MeshBuilder &cue, const Paint &paint, double start, double lift)
{
    for (const double middle : {0.0, 90 * degree, 180 * degree, 270 * degree}) {
        cue.addSheet(stepsOf(0, 1, 0.25), stepsOf(1, -1, 0.35), [&](double share, double across) {
            const double along = std::lerp(start, forearmEnd, share);
            const double angle = middle + across * share * 44 * degree * (forearmEnd - start) / 0.22;
            return Vertex{raised((girthAt(along) + lift) * headingOf(angle), along), paint, {along, angle * cueButtRadius}};
        });
    }
}

} // namespace

double lengthOf(Cue cue)
{
    constexpr double jumpCueLength = 1.04; // m: just over the 40 inches that the rules ask of any cue

    return cue == Cue::Jump ? jumpCueLength : cueLength;
}

MeshBuilder buildCue(Cue kind, int sides)
{
    const bool isHard = kind != Cue::Play;
    const Paint ebony(QColor(30, 23, 21), Finish::Varnish);
    const Paint ivory(QColor(222, 216, 200), Finish::Gloss);
    const Paint steel(QColor(200, 198, 192), Finish::Metal);
    const Paint maple(QColor(184, 148, 102), Finish::Maple);
    const Paint face = isHard ? Paint(QColor(104, 66, 40), Finish::Gloss) : Paint(QColor(62, 110, 160)); // phenolic, or chalk
    const Paint shaft = kind == Cue::Break ? Paint(QColor(40, 41, 45), Finish::Maple) : maple;
    const Paint forearm = isHard ? Paint(QColor(128, 22, 20), Finish::Gloss) : Paint(QColor(160, 108, 58), Finish::Varnish);
    const Paint linen(QColor(54, 56, 60), Finish::Fabric);
    const std::vector<std::pair<double, Paint>> sections{
        {0.0035, face}, {0.0062, Paint(QColor(112, 88, 62), Finish::Leather)}, {0.007, Paint(QColor(110, 30, 24))},
        {0.022, kind == Cue::Jump ? ebony : ivory}, {0.722, shaft}, {0.728, ebony}, {0.746, steel}, {forearmStart, ebony},
        {forearmEnd, forearm}, {1.026, ivory}, {1.33, linen}, {1.336, ivory}, {1.42, ebony}, {1.424, steel},
        {1.456, ivory}, {cueLength - 0.004, Paint(QColor(22, 22, 22))}};

    // The tip is domed like a nickel.
    constexpr double dome = 0.002; // m
    MeshBuilder cue;
    cue.addTurned(Vec3::Zero(), {{1e-5, 0}, {0.002, 0.0002}, {0.004, 0.0008}, {0.0056, 0.0016}, {girthAt(dome), dome}}, face, sides);
    double start = dome;
    for (const auto &[end, paint] : sections) {
        std::vector<Vertex> profile;
        for (const double along : stepsOf(std::exchange(start, end), end, sides > 8 ? 0.2 : 1))
            profile.push_back({{girthAt(along), 0, along}, paint});
        cue.addTurned(Vec3::Zero(), profile, sides);
    }
    cue.addTurned(Vec3::Zero(), {{girthAt(start), start}, {0.011, cueLength}, {0, cueLength}}, sections.back().second, sides);
    if (!isHard && sides > 8) {
        addSplice(cue, ivory, 0.8, 0.0001);
        addSplice(cue, ebony, 0.83, 0.0002);
    }
    cue.transform(Eigen::Affine3f(Eigen::Scaling(1.0F, 1.0F, static_cast<float>(lengthOf(kind) / cueLength))));
    return cue;
}

MeshBuilder buildCueShadow()
{
    MeshBuilder shadow;
    const auto at = [](double x, int alpha) { return Vertex{{-x, 0, 0}, QColor(0, 0, 0, alpha)}; };
    shadow.addRibbon(std::array{at(0, 0), at(0.02, 85), at(0.6, 55), at(cueLength, 15)}, 0.04, 1);
    return shadow;
}

} // namespace baize::ui
