#pragma once

#include <QObject>

#include <memory>
#include <span>

class RtMidiIn;

namespace sound {

/// A MIDI keyboard. The system is not asked about MIDI until one is wanted.
class MidiInput : public QObject {
    Q_OBJECT

public:
    explicit MidiInput(QObject* parent = nullptr);
    ~MidiInput() override;

    /// Empty too if the system has no MIDI.
    static QStringList ports();
    /// The place in `ports` of the keyboard that had this name, or -1. The system numbers keyboards anew whenever they
    /// are plugged in, and the numbers are part of the names.
    static qsizetype find(const QStringList& ports, const QString& port);
    /// Empty while none is open.
    const QString& port() const { return m_port; }
    /// Takes a name as find() does. Returns why not, if it fails.
    QString open(const QString& port);
    void close();

    /// Takes one message, on any thread.
    void receive(std::span<const unsigned char> message);

signals:
    /// The velocity is 0 when the key is let go.
    void played(int key, int velocity);

private:
    std::unique_ptr<RtMidiIn> m_device;
    QString m_port;
};

} // namespace sound
