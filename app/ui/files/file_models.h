#pragma once

#include "file_saver.h"
#include "ui/kit/bundle.h"
#include "ui/lobby/lobby_models.h"
#include "ui/scene/scene_models.h"
#include "ui/settings/settings_models.h"

namespace baize::ui {

/// The view models of opening, saving and filming.
class FileModels : public Bundle {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baize::ui::FileOpener *opener MEMBER opener CONSTANT FINAL)
    Q_PROPERTY(baize::ui::Filmer *filmer MEMBER filmer CONSTANT FINAL)
    Q_PROPERTY(baize::ui::FileSaver *saver MEMBER saver CONSTANT FINAL)

public:
    FileModels(const SceneModels &scene, const SettingsModels &settings, const LobbyModels &lobby, Doorway &doorway,
               const MatchModels &match, const Aim &aim, PracticeTable &practice, DrillTable &drill,
               Inspector &inspector, const MatchReview &review, Preferences &preferences, Notices &notices)
        : opener(make<FileOpener>(practice, drill, *lobby.lobby, *lobby.matches, doorway, inspector, *settings.physics,
                                  *settings.profiles, preferences, notices))
        , filmer(make<Filmer>(*match.playback, *scene.stage, *scene.camera))
        , saver(make<FileSaver>(*match.table, aim, *match.playback, *settings.physics, *settings.profiles,
                                *lobby.matches, *opener, *filmer, review, notices))
    {
    }

    FileOpener *const opener;
    Filmer *const filmer;
    FileSaver *const saver;
};

} // namespace baize::ui
