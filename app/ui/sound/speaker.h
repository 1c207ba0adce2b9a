#pragma once

#include <QBuffer>

#include <span>

class QAudioSink;

namespace baize::ui {

/// Plays one mix at a time, and is silent where there is no audio device.
class Speaker {
public:
    /// Starts `from` seconds into the samples; a negative time waits that long first.
    void play(std::span<const float> samples, double from, double volume);
    void stop();

private:
    QBuffer m_buffer;
    std::shared_ptr<QAudioSink> m_sink;
};

} // namespace baize::ui
