#include "filmer.h"

#include "files/io/storage.h"

#include <QQuickItemGrabResult>

namespace baize::ui {
namespace {

constexpr double beforeStroke = 0.6; // s, in which a viewer takes the position in
constexpr double afterRest = 0.4;

} // namespace

Filmer::Filmer(Playback &playback, Stage &stage, CameraRig &camera)
    : m_playback(playback)
    , m_stage(stage)
    , m_camera(camera)
{
}

Result<ClipFormat> Filmer::formatFor(const QString &path) const
{
    if (!m_playback.hasShot() || !m_frame || isFilming())
        return fail(Error::Code::CannotWrite, PHRASE("Errors", "There is no shot to film."));
    return ClipFormat::of(path).and_then([&](const ClipFormat &format) -> Result<ClipFormat> {
        if (m_playback.duration() > format.longest) {
            return fail(Error::Code::CannotWrite,
                        PHRASE("Errors", "The shot lasts {0} s, and a clip of that kind can last {1} s.")
                            .with(std::ceil(m_playback.duration()), format.longest));
        }
        // Filming may take minutes, so a write is begun and abandoned now, to learn whether one can be.
        const auto tried = attempt(
            [&] { valueOf(savePieces(path, [](const PieceWriter &) { throw Failure({Error::Code::Cancelled}); })); });
        if (tried.error().code != Error::Code::Cancelled)
            return tl::unexpected(tried.error());
        return format;
    });
}

void Filmer::film(const QString &path, Done done)
{
    const auto format = formatFor(path);
    if (!format) {
        done(tl::unexpected(format.error()));
        return;
    }
    m_format = *format;
    m_done = std::move(done);
    m_timeBefore = m_playback.time();
    m_frames
        = static_cast<int>(std::ceil((beforeStroke + m_playback.duration() + afterRest) * m_format.framesPerSecond));
    m_filmed = 0;
    m_playback.freezeAt(-beforeStroke);
    m_encoder = new ClipEncoder(m_format, path);
    m_encoder->setParent(this);
    connect(m_encoder, &ClipEncoder::wantsFrame, this, &Filmer::takeFrame);
    connect(m_encoder, &ClipEncoder::finished, this, [this] { finish(m_encoder->save()); });
    // Something else has taken the table, such as a file that was dropped on it.
    connect(&m_playback, &Playback::stateChanged, m_encoder, [this] { cancel(); });
    connect(&m_playback, &Playback::shotChanged, m_encoder, [this] { cancel(); });
    m_stage.setFilming(true);
    emit filmingChanged();
    emit progressed();
}

void Filmer::takeFrame()
{
    if (m_filmed == m_frames) {
        m_encoder->close();
        return;
    }
    m_playback.freezeAt(static_cast<double>(m_filmed) / m_format.framesPerSecond - beforeStroke);
    m_camera.settle();
    m_grab = m_frame ? m_frame->grabToImage() : nullptr;
    if (!m_grab) {
        cancel(); // the window has closed
        return;
    }
    connect(m_grab.get(), &QQuickItemGrabResult::ready, m_encoder, [this] {
        m_encoder->add(m_grab->image());
        ++m_filmed;
        emit progressed();
    });
}

void Filmer::cancel()
{
    if (isFilming())
        finish(fail(Error::Code::Cancelled));
}

void Filmer::finish(const Result<void> &result)
{
    ClipEncoder *encoder = std::exchange(m_encoder, nullptr);
    encoder->disconnect(this);
    m_playback.disconnect(encoder);
    if (m_grab)
        m_grab->disconnect(encoder);
    encoder->deleteLater();
    if (m_playback.isShowing() && !m_playback.isPlaying())
        m_playback.seek(m_timeBefore);
    m_stage.setFilming(false);
    emit filmingChanged();
    std::exchange(m_done, nullptr)(result);
}

} // namespace baize::ui
