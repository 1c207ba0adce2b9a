#include "clip_encoder.h"

#include "files/io/storage.h"

#include <QFile>
#include <QFileInfo>

namespace baize::ui {

Result<ClipFormat> ClipFormat::of(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"mp4") {
        return ClipFormat{suffix,
                          {1280, 720},
                          30,
                          120,
                          {"-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709", "-pix_fmt", "yuv420p", "-crf",
                           "18", "-movflags", "+faststart"}};
    }
    // ffmpeg holds every picture of a GIF until it has chosen the palette, so a GIF is shorter.
    if (suffix == u"gif") {
        return ClipFormat{suffix,
                          {640, 360},
                          25,
                          30,
                          {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4"}};
    }
    return fail(
        Error::Code::CannotWrite,
        PHRASE("Errors", "{0} cannot be a clip; expected a name that ends in .mp4 or .gif").with(path.toStdString()));
}

ClipEncoder::ClipEncoder(const ClipFormat &format, const QString &path)
    : m_size(format.size)
    , m_path(path)
    , m_encoded(m_scratch.filePath("clip." + format.suffix))
{
    connect(&m_ffmpeg, &QProcess::started, this, &ClipEncoder::wantsFrame, Qt::QueuedConnection);
    connect(&m_ffmpeg, &QProcess::bytesWritten, this, [this] {
        if (m_ffmpeg.bytesToWrite() == 0)
            emit wantsFrame();
    });
    connect(&m_ffmpeg, &QProcess::finished, this, &ClipEncoder::finished);
    connect(
        &m_ffmpeg, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                emit finished();
        },
        Qt::QueuedConnection);
    const QStringList input{"-loglevel",
                            "error",
                            "-f",
                            "rawvideo",
                            "-pixel_format",
                            "rgb0",
                            "-video_size",
                            QStringLiteral("%1x%2").arg(m_size.width()).arg(m_size.height()),
                            "-framerate",
                            QString::number(format.framesPerSecond),
                            "-i",
                            "-"};
    m_ffmpeg.start("ffmpeg", input + format.options + QStringList{m_encoded});
}

ClipEncoder::~ClipEncoder()
{
    m_ffmpeg.disconnect();
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished();
}

void ClipEncoder::add(const QImage &frame)
{
    const QImage pixels = frame.scaled(m_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_RGBX8888);
    m_ffmpeg.write(reinterpret_cast<const char *>(pixels.constBits()), pixels.sizeInBytes());
}

Result<void> ClipEncoder::save()
{
    if (m_ffmpeg.error() == QProcess::FailedToStart)
        return fail(Error::Code::CannotWrite,
                    PHRASE("Errors", "A clip needs the program ffmpeg. Install it, and try again."));
    QFile encoded(m_encoded);
    if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0
        || !encoded.open(QIODevice::ReadOnly)) {
        return fail(Error::Code::CannotWrite, PHRASE("Errors", "ffmpeg could not make the clip: {0}")
                                                  .with(m_ffmpeg.readAllStandardError().simplified().toStdString()));
    }
    return saveText(m_path, encoded.readAll().toStdString());
}

} // namespace baize::ui
