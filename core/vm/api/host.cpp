#include "cart/model/p8scii.h"
#include "console/display.h"
#include "vm/api/api.h"
#include "vm/runtime/call.h"

#include <algorithm>

// Talking to the world outside.
namespace vm {
namespace {

using cart::Message;

constexpr size_t maxOutputMegabytes = 10;
/// Streams to and from the host move 64 KB a second.
constexpr int cyclesPerStreamedByte = Pacer::cyclesPerSecond / 65536;

enum Channel { DroppedFile = 0x800, DroppedImage = 0x802, StandardOutput = 0x805, Pcm = 0x808 };

/// Counts the bytes toward the minute's limit, and says whether they are within it.
bool mayOutput(Runtime& runtime, size_t bytes) {
    constexpr size_t limit = maxOutputMegabytes << 20;
    if (runtime.outputBytes > limit)
        return false;
    runtime.outputBytes += bytes;
    if (runtime.outputBytes > limit)
        runtime.host.warn(
            Message::tr("The cart has printed %1 MB in a minute. The rest of that minute's output is dropped.")
                .arg(maxOutputMegabytes));
    return runtime.outputBytes <= limit;
}

int printh(Call& call) {
    Runtime& runtime = call.runtime();
    call.chargeLua(70);
    call.charge(4);
    if (!call.has(0))
        return 0;
    const std::string_view value = call.describe(0);
    if (!mayOutput(runtime, value.size() + 1))
        return 0;
    const std::string text = cart::toUtf8(value.substr(0, value.find('\0')));
    std::string file = call.name(1);
    if (file.empty()) {
        runtime.host.print(text + '\n');
    } else if (file == "@clip") {
        runtime.devices.clipboard = value;
        runtime.host.setClipboard(text);
    } else {
        if (!file.ends_with(".txt") && !file.ends_with(".p8l"))
            file += ".p8l";
        runtime.host.printTo(file, text + '\n', !call.isTrue(2));
    }
    return 0;
}

std::vector<uint8_t> bytesAt(const console::Memory& memory, int address, int length) {
    std::vector<uint8_t> bytes(length);
    for (int at = 0; at < length; ++at)
        bytes[at] = memory.peek(address + at);
    return bytes;
}

int readStream(Call& call, std::string& stream, int address, int length) {
    length = std::min(length, static_cast<int>(stream.size()));
    for (int at = 0; at < length; ++at)
        call.memory().poke(address + at, stream[at]);
    stream.erase(0, length);
    call.charge(cyclesPerStreamedByte * length);
    return call.pushWhole(length);
}

int serial(Call& call) {
    Runtime& runtime = call.runtime();
    const int address = call.whole(1);
    const int length = std::max(0, call.whole(2));
    call.charge(2);
    switch (call.whole(0)) {
    case DroppedFile: return readStream(call, runtime.devices.droppedFile, address, length);
    case DroppedImage: return readStream(call, runtime.devices.droppedImage, address, length);
    case StandardOutput:
        call.charge(cyclesPerStreamedByte * length);
        if (mayOutput(runtime, length)) {
            const std::vector<uint8_t> bytes = bytesAt(call.memory(), address, length);
            runtime.host.print(std::string(bytes.begin(), bytes.end()));
        }
        return call.pushWhole(length);
    case Pcm: runtime.audio.queuePcm(bytesAt(call.memory(), address, length)); return call.pushWhole(length);
    default: return call.pushWhole(0);
    }
}

Request requestNamed(const Runtime& runtime, std::string_view command) {
    if (command == "go_back" || command == "breadcrumb")
        return runtime.breadcrumbs.empty() ? Request::None : Request::GoBack;
    return command == "reset" ? Request::Start : command == "shutdown" ? Request::Halt : Request::None;
}

cart::Picture screenOf(const Runtime& runtime) {
    cart::Picture picture;
    console::present(runtime.console, picture);
    return picture;
}

void capture(Call& call, std::string_view command) {
    Recorder& recorder = call.runtime().recorder;
    if (command == "set_filename")
        recorder.setFileName(call.name(1));
    else if (command == "screen")
        recorder.saveScreen(screenOf(call.runtime()), call.whole(1));
    else if (command == "rec" || command == "rec_frames")
        recorder.startVideo(command == "rec_frames");
    else if (command == "video")
        recorder.saveVideo(call.whole(1));
    else if (command == "audio_rec")
        recorder.startSound();
    else if (command == "audio_end")
        recorder.saveSound();
}

int extcmd(Call& call) {
    Runtime& runtime = call.runtime();
    const std::string_view command = call.text(0).value_or("");
    call.chargeLua(13);
    if (const Request request = requestNamed(runtime, command); request != Request::None) {
        runtime.request = request;
        runtime.hasShutDown = request == Request::Halt;
        return call.pauseThen<nothing>();
    }
    if (command == "pause" && runtime.request == Request::None)
        runtime.request = Request::OpenMenu;
    else if (command == "set_title")
        runtime.host.setTitle(call.name(1));
    else if (command == "label")
        runtime.host.setLabel(screenOf(runtime));
    else
        capture(call, command);
    return 0;
}

} // namespace

Bindings hostBindings() {
    static constexpr auto bindings = std::to_array<Binding>({
        {"printh", native<printh>},
        {"serial", native<serial>},
        {"extcmd", native<extcmd>},
    });
    return bindings;
}

} // namespace vm
