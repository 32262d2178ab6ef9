#include "player/audio_output.h"

#include "player/sound_queue.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QIODevice>
#include <QMediaDevices>

#include <mutex>

namespace player {
namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 11, 0)

/// The device's own thread reads the source, with no buffer between them.
void play(QAudioSink& sink, const AudioOutput::Source& source) {
    sink.start([source](QSpan<int16_t> output) { source({output.data(), static_cast<size_t>(output.size())}); });
}

#else

constexpr qint64 bufferBytes = 1024 * sizeof(int16_t);

/// The source as an endless stream.
class Stream : public QIODevice {
public:
    Stream(AudioOutput::Source source, QObject* parent) : QIODevice(parent), m_source(std::move(source)) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return bufferBytes; }

protected:
    qint64 readData(char* data, qint64 size) override {
        const auto count = static_cast<size_t>(size) / sizeof(int16_t);
        m_source({reinterpret_cast<int16_t*>(data), count});
        return static_cast<qint64>(count * sizeof(int16_t));
    }
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    AudioOutput::Source m_source;
};

void play(QAudioSink& sink, const AudioOutput::Source& source) {
    sink.setBufferSize(bufferBytes);
    sink.start(new Stream(source, &sink));
}

#endif

} // namespace

/// The device's thread may call once more after its sink is gone, so it reaches the source only through this.
class AudioOutput::Tap {
public:
    explicit Tap(Source source) : m_source(std::move(source)) {}

    void read(std::span<int16_t> output) {
        const std::scoped_lock lock(m_mutex);
        m_source(output);
    }

    void close() {
        const std::scoped_lock lock(m_mutex);
        m_source = [](std::span<int16_t> output) { std::ranges::fill(output, 0); };
    }

private:
    std::mutex m_mutex;
    Source m_source;
};

AudioOutput::AudioOutput(SoundQueue& queue)
    : AudioOutput([&queue](std::span<int16_t> output) { queue.pull(output); }) {}

AudioOutput::AudioOutput(Source source) : m_tap(std::make_shared<Tap>(std::move(source))) {
    start(TimeCriticalPriority);
}

AudioOutput::~AudioOutput() {
    m_tap->close();
    quit();
    wait();
}

void AudioOutput::run() {
    QAudioFormat format;
    format.setSampleRate(SoundQueue::deviceRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    QAudioDevice device;
    std::unique_ptr<QAudioSink> sink;
    const auto followDefault = [&] {
        const QAudioDevice wanted = QMediaDevices::defaultAudioOutput();
        if (wanted == device)
            return;
        device = wanted;
        sink = nullptr;
        if (device.isNull())
            return;
        sink = std::make_unique<QAudioSink>(device, format);
        play(*sink, [tap = m_tap](std::span<int16_t> output) { tap->read(output); });
    };
    const QMediaDevices devices;
    connect(&devices, &QMediaDevices::audioOutputsChanged, &devices, followDefault);
    followDefault();
    exec();
    if (sink)
        (*sink).reset();
}

} // namespace player
