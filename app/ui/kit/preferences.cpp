#include "preferences.h"

namespace baize::ui {

Preferences::Preferences(Saves &saves, Quality usualQuality)
    : m_saves(saves)
    , m_settings(saves.loadSettings())
    , m_usualQuality(usualQuality)
{
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(200);
    connect(&m_saveSoon, &QTimer::timeout, this, [this] { m_saves.saveSettings(m_settings); });
}

Preferences::~Preferences()
{
    if (m_saveSoon.isActive())
        m_saves.saveSettings(m_settings);
}

} // namespace baize::ui
