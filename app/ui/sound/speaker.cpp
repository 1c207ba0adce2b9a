#include "speaker.h"

#include "mix.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace baize::ui {

void Speaker::play(std::span<const float> samples, double from, double volume)
{
    stop();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;
    std::vector<std::int16_t> pcm;
    for (auto index = static_cast<std::ptrdiff_t>(from * sampleRate); index < std::ssize(samples); ++index)
        pcm.push_back(static_cast<std::int16_t>(
            index < 0 ? 0 : 32'000 * volume * volume * samples[static_cast<std::size_t>(index)]));
    m_buffer.setData(reinterpret_cast<const char *>(pcm.data()), static_cast<int>(std::span(pcm).size_bytes()));
    m_buffer.open(QIODevice::ReadOnly);

    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_shared<QAudioSink>(device, format);
    m_sink->start(&m_buffer);
}

void Speaker::stop()
{
    if (m_sink)
        m_sink->reset(); // stop() would first play out what is buffered
    m_sink.reset();
    m_buffer.close();
}

} // namespace baize::ui
