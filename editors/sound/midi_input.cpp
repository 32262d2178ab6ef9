#include "sound/midi_input.h"

#include <QRegularExpression>
#include <RtMidi.h>

namespace sound {
namespace {

constexpr int noteOff = 0x80, noteOn = 0x90;

std::unique_ptr<RtMidiIn> newDevice() {
    return std::make_unique<RtMidiIn>(RtMidi::UNSPECIFIED, "Cartwright");
}

QStringList portsOf(RtMidiIn& device) {
    QStringList names;
    for (unsigned port = 0; port < device.getPortCount(); ++port)
        names << QString::fromStdString(device.getPortName(port));
    return names;
}

} // namespace

MidiInput::MidiInput(QObject* parent) : QObject(parent) {}

MidiInput::~MidiInput() = default;

QStringList MidiInput::ports() {
    try {
        return portsOf(*newDevice());
    } catch (const RtMidiError&) {
        return {};
    }
}

qsizetype MidiInput::find(const QStringList& ports, const QString& port) {
    if (ports.contains(port))
        return ports.indexOf(port);
    // ALSA ends a name with "CLIENT:PORT", of which the port is the keyboard's own. Windows ends it with one number.
    const QRegularExpression numbering(R"( \d+(?=(:\d+)?$))");
    return QStringList(ports).replaceInStrings(numbering, QString()).indexOf(QString(port).remove(numbering));
}

QString MidiInput::open(const QString& port) {
    close();
    try {
        auto device = newDevice();
        const QStringList names = portsOf(*device);
        const qsizetype index = find(names, port);
        if (index < 0)
            return tr("It is not plugged in.");
        device->setCallback([](double, std::vector<unsigned char>* message,
                               void* input) { static_cast<MidiInput*>(input)->receive(*message); },
                            this);
        device->openPort(index, "Notes");
        m_device = std::move(device);
        m_port = names[index];
        return {};
    } catch (const RtMidiError& error) {
        return QString::fromStdString(error.getMessage());
    }
}

void MidiInput::close() {
    m_device.reset();
    m_port.clear();
}

void MidiInput::receive(std::span<const unsigned char> message) {
    const int kind = message.size() == 3 ? message[0] & 0xf0 : 0;
    if (kind == noteOn || kind == noteOff)
        emit played(message[1] & 0x7f, kind == noteOn ? message[2] & 0x7f : 0);
}

} // namespace sound
