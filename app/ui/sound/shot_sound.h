#pragma once

#include "speaker.h"
#include "ui/kit/preferences.h"
#include "ui/match/playback.h"

namespace baize::ui {

/// Sounds a shot whenever it plays forwards at life speed.
class ShotSound : public QObject {
    Q_OBJECT

public:
    ShotSound(const Playback &playback, const Preferences &preferences);

private:
    Speaker m_speaker;
};

} // namespace baize::ui
