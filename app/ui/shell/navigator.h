#pragma once

#include "file_saver.h"

namespace baize::ui {

/// Asks the window for a page or a dialog, so that a command needs no window of its own.
class Navigator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    enum Page { MenuPage, NewGamePage, MatchesPage, GalleryPage, SaveLayoutPage, SettingsPage, HelpPage };
    Q_ENUM(Page)

    void show(Page page) { emit pageWanted(page); }
    void askToOpen() { emit openWanted(); }
    void askToSave(FileSaver::Kind kind) { emit saveWanted(kind); }
    void toggleFullScreen() { emit fullScreenToggled(); }
    void quit() { emit quitWanted(); }

signals:
    void pageWanted(int page);
    void openWanted();
    void saveWanted(int kind);
    void fullScreenToggled();
    void quitWanted();
};

} // namespace baize::ui
