#include "reference/checks/play.h"

#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "project/includes.h"
#include "replay/input_file.h"
#include "vm/hosts/folder_host.h"

#include <QDir>
#include <QTemporaryDir>

#include <zlib.h>

namespace reference {
namespace {

class ListeningHost : public vm::FolderHost {
public:
    using FolderHost::FolderHost;

    void print(std::string_view text) override { printed += text; }
    void warn(const cart::Message&) override {}
    void setClipboard(std::string_view) override {}
    void setLabel(const cart::Picture&) override {}
    void setTitle(std::string_view) override {}

    std::string printed;
};

} // namespace

Play Play::of(const std::filesystem::path& cart, int ticks) {
    const cart::Cart loaded = cart::load(cart);
    const std::filesystem::path folder = std::filesystem::absolute(cart).parent_path();
    const std::string name = cart.filename().string();
    return {{name, loaded.data, project::withIncludes(folder, name, loaded.code)}, folder, ticks};
}

Play Play::withButtons(const std::filesystem::path& cart) {
    Play play = of(cart, 600);
    play.input = REFERENCE_FOLDER "/play.input";
    return play;
}

Played Play::run() const {
    const QTemporaryDir data;
    ListeningHost host(folder, QDir(data.path()).filesystemPath());
    replay::Recording recording;
    if (std::filesystem::exists(input))
        recording = replay::fromInputFile(cart::readText(input), input.string());
    vm::Machine machine(host, host.begin(game), 0);
    Played played;
    for (int tick = 0; tick < ticks && !machine.fault(); ++tick) {
        if (edit && edit->first == tick)
            played.report = machine.edit(host.begin(edit->second));
        machine.tick(recording.input.at(tick));
        if (!played.loopStart && machine.isInMainLoop())
            played.loopStart = tick;
        played.frames.push_back(crc32(0, machine.picture().data(), machine.picture().size()));
        played.sound.insert(played.sound.end(), machine.sound().begin(), machine.sound().end());
    }
    played.printed = QString::fromStdString(host.printed);
    if (machine.fault())
        played.fault = QString::fromStdString(machine.fault()->message.text());
    return played;
}

} // namespace reference
