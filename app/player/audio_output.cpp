#include "player/audio_output.h"

#include "player/sound_queue.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QIODevice>
#include <QMediaDevices>

namespace player {
namespace {

constexpr qint64 bufferBytes = 512 * sizeof(int16_t);

/// The queue as an endless stream.
class Stream : public QIODevice {
public:
    explicit Stream(SoundQueue& queue) : m_queue(queue) { QIODevice::open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return bufferBytes; }

protected:
    qint64 readData(char* data, qint64 size) override {
        const auto count = static_cast<size_t>(size) / sizeof(int16_t) / 2 * 2;
        m_queue.pull({reinterpret_cast<int16_t*>(data), count});
        return static_cast<qint64>(count * sizeof(int16_t));
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    SoundQueue& m_queue;
};

} // namespace

AudioOutput::AudioOutput(SoundQueue& queue) : m_queue(queue) {
    start(TimeCriticalPriority);
}

AudioOutput::~AudioOutput() {
    quit();
    wait();
}

void AudioOutput::run() {
    QAudioFormat format;
    format.setSampleRate(SoundQueue::deviceRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    Stream stream(m_queue);
    QAudioDevice device;
    std::unique_ptr<QAudioSink> sink;
    const auto followDefault = [&] {
        const QAudioDevice wanted = QMediaDevices::defaultAudioOutput();
        if (wanted == device)
            return;
        device = wanted;
        sink.reset();
        if (device.isNull())
            return;
        sink = std::make_unique<QAudioSink>(device, format);
        sink->setBufferSize(bufferBytes);
        sink->start(&stream);
    };
    const QMediaDevices devices;
    connect(&devices, &QMediaDevices::audioOutputsChanged, &stream, followDefault);
    followDefault();
    exec();
    if (sink)
        sink->reset();
}

} // namespace player
