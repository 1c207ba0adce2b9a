#pragma once

#include "core/error.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace baize::ui {

struct ClipFormat {
    /// Picks the format by the end of a file's name.
    [[nodiscard]] static Result<ClipFormat> of(const QString &path);

    QString suffix;
    QSize size;
    int framesPerSecond = 0;
    int longest = 0;     ///< s
    QStringList options; ///< the options for ffmpeg
};

/// Pipes pictures to ffmpeg. The file is written whole once they are all encoded, or else is left as it was.
class ClipEncoder : public QObject {
    Q_OBJECT

public:
    ClipEncoder(const ClipFormat &format, const QString &path);
    ~ClipEncoder() override;

    /// Call this only in answer to wantsFrame(), so that pictures never pile up.
    void add(const QImage &frame);
    void close() { m_ffmpeg.closeWriteChannel(); }

    /// Call this once the encoder has emitted finished().
    [[nodiscard]] Result<void> save();

signals:
    void wantsFrame();
    void finished();

private:
    QSize m_size;
    QString m_path;
    QTemporaryDir m_scratch;
    QString m_encoded;
    QProcess m_ffmpeg;
};

} // namespace baize::ui
