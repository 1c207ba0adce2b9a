#pragma once

#include "guide.h"
#include "table/first_hit.h"

namespace baize::ui {

/// The stroke that the panel shows: the one that was played while its shot is on screen, and otherwise the one that is
/// lined up. Angles are in degrees, and the tip's place in radii.
class ShownStroke : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(double direction READ direction NOTIFY changed FINAL)
    Q_PROPERTY(QString directionText READ directionText NOTIFY changed FINAL)
    Q_PROPERTY(double power READ power NOTIFY changed FINAL)
    Q_PROPERTY(double ballSpeed READ ballSpeed NOTIFY changed FINAL)
    Q_PROPERTY(double side READ side NOTIFY changed FINAL)
    Q_PROPERTY(double height READ height NOTIFY changed FINAL)
    Q_PROPERTY(double elevation READ elevation NOTIFY changed FINAL)
    Q_PROPERTY(int cue READ cue NOTIFY changed FINAL)
    Q_PROPERTY(bool risksMiscue READ risksMiscue NOTIFY changed FINAL)
    Q_PROPERTY(bool isTipRaised MEMBER m_isTipRaised NOTIFY changed FINAL)
    Q_PROPERTY(bool isButtRaised MEMBER m_isButtRaised NOTIFY changed FINAL)
    Q_PROPERTY(bool hitsBall READ hitsBall NOTIFY overlapChanged FINAL)
    Q_PROPERTY(double offset READ offset NOTIFY overlapChanged FINAL)
    Q_PROPERTY(double cut READ cut NOTIFY overlapChanged FINAL)
    Q_PROPERTY(QColor ballColour MEMBER m_ballColour NOTIFY overlapChanged FINAL)
    Q_PROPERTY(QString hit READ hit NOTIFY overlapChanged FINAL)

public:
    ShownStroke(const Playback &playback, const Aim &aim, const Guide &guide, const Preferences &preferences);

    [[nodiscard]] double direction() const { return wrappedDegrees(m_stroke.direction / degree); }
    [[nodiscard]] QString directionText() const;
    [[nodiscard]] double power() const { return powerFor(m_ballSpeed); }
    [[nodiscard]] double ballSpeed() const { return m_ballSpeed; }
    [[nodiscard]] double side() const { return m_stroke.side; }
    [[nodiscard]] double height() const { return m_stroke.height; }
    [[nodiscard]] double elevation() const { return m_stroke.elevation / degree; }
    [[nodiscard]] int cue() const { return static_cast<int>(m_stroke.cue); }
    [[nodiscard]] bool risksMiscue() const { return isPastMiscueRing(side(), height()); }

    /// hitsBall(), offset() and cut() describe the first hit, as FirstHit has it.
    [[nodiscard]] bool hitsBall() const { return m_overlap.has_value(); }
    [[nodiscard]] double offset() const { return m_overlap ? m_overlap->offset : 0; }
    [[nodiscard]] double cut() const { return m_overlap ? m_overlap->cut() / degree : 0; }

    /// Names the first hit, such as "Half ball". It is empty when there is no guide to tell it from.
    [[nodiscard]] QString hit() const;

signals:
    void changed();
    void overlapChanged();

private:
    void follow();
    void showOverlapOf(const PlayedShot *shot);

    const Playback &m_playback;
    const Aim &m_aim;
    const Preferences &m_preferences;
    std::shared_ptr<const PlayedShot> m_played; ///< null while the aim is shown
    Stroke m_stroke;
    double m_ballSpeed = 0;
    bool m_isTipRaised = false;
    bool m_isButtRaised = false; ///< the game has raised the butt far enough to matter
    bool m_hasShot = false;
    std::optional<FirstHit> m_overlap;
    QColor m_ballColour;
};

} // namespace baize::ui
