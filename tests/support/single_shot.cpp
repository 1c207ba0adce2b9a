#include "single_shot.h"

#include "validation/coaching.h"

namespace baize::test {

Bout easyNine()
{
    Bout bout("9-ball");
    bout.withOnly({"9"}).put("9", 2.24, 0.97).put("cue", 1.94, 0.67);
    return bout;
}

Bout easySolid()
{
    Bout bout("8-ball");
    bout.withOnly({"1", "8", "9"}).put("1", 2.24, 0.97).put("cue", 1.94, 0.67).put("8", 0.3, 0.3).put("9", 0.3, 1);
    return bout;
}

MatchHistory afterShot(Bout bout, const action::Shoot &shoot)
{
    const PlayerRating captain{908, 100};
    bout.setup.ratings = {captain, captain};
    MatchController match(bout.file(), physicsOf(preset("realistic", bout.setup.table->kind)));
    valueOf(match.act(Seat::both(), shoot));
    return match.snapshot()->history;
}

coach::ShotReview reviewedShot(const Bout &bout, const Stroke &stroke, const Call &call)
{
    const MatchHistory match = afterShot(bout, {stroke, call});
    return reviewOf({&match, 1}).shots.at(0);
}

} // namespace baize::test
