#include "shot_sound.h"

#include "mix.h"

namespace baize::ui {

ShotSound::ShotSound(const Playback &playback, const Preferences &preferences)
{
    connect(&playback, &Playback::stateChanged, this, [this, &playback, &preferences] {
        if (playback.isPlaying() && playback.isAtLifeSpeed() && preferences.volume() > 0)
            m_speaker.play(mixShot(playback.footage()->replay()), playback.time(), preferences.volume());
        else
            m_speaker.stop();
    });
}

} // namespace baize::ui
