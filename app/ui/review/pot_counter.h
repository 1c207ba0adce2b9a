#pragma once

#include "library/training_log.h"
#include "shot_diagnoser.h"

namespace baize::ui {

/// Logs each pot that the player tries unaided in a match or a drill, for the potting figures of their progress.
class PotCounter : public QObject {
public:
    PotCounter(const ShotDiagnoser &diagnoser, TrainingLog &log)
    {
        connect(&diagnoser, &ShotDiagnoser::diagnosed, this,
                [&log](const coach::ShotInContext &shot, const coach::Diagnosis &diagnosis) {
                    const auto &pot = diagnosis.intent.pot;
                    if (pot && pot->kind == ai::Idea::Kind::Pot && !shot.isAided && !shot.setup.game->info().isFreePlay)
                        log.keepPot(diagnosis.distance, diagnosis.cut, diagnosis.account.isPotMade());
                });
    }
};

} // namespace baize::ui
