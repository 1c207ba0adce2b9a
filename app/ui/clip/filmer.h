#pragma once

#include "clip_encoder.h"
#include "ui/scene/stage.h"

#include <QPointer>
#include <QQuickItem>

namespace baize::ui {

/// Films the playback's shot through the present camera, a frame at a time, however slowly the frames are drawn.
class Filmer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isFilming READ isFilming NOTIFY filmingChanged FINAL)
    Q_PROPERTY(QSize frameSize READ frameSize NOTIFY filmingChanged FINAL)
    Q_PROPERTY(double progress READ progress NOTIFY progressed FINAL)

public:
    using Done = std::function<void(const Result<void> &)>;

    Filmer(Playback &playback, Stage &stage, CameraRig &camera);

    [[nodiscard]] bool isFilming() const { return m_encoder != nullptr; }
    [[nodiscard]] QSize frameSize() const { return m_format.size; }
    [[nodiscard]] double progress() const { return static_cast<double>(m_filmed) / m_frames; }

    /// Sets the item that the pictures are taken of. The item must take frameSize() while a clip is filmed.
    Q_INVOKABLE void setFrame(QQuickItem *frame) { m_frame = frame; }

    /// `done` is called once, and at once if the clip is refused.
    void film(const QString &path, Done done);
    Q_INVOKABLE void cancel();

signals:
    void filmingChanged();
    void progressed();

private:
    [[nodiscard]] Result<ClipFormat> formatFor(const QString &path) const;
    void takeFrame();
    void finish(const Result<void> &result);

    Playback &m_playback;
    Stage &m_stage;
    CameraRig &m_camera;
    QPointer<QQuickItem> m_frame;
    ClipFormat m_format;
    QPointer<ClipEncoder> m_encoder;
    QSharedPointer<QQuickItemGrabResult> m_grab;
    Done m_done;
    int m_frames = 1;
    int m_filmed = 0;
    double m_timeBefore = 0; ///< the playback's time before filming, to go back to
};

} // namespace baize::ui
