#include "input_cart.h"

#include "assets/building/world_files.h"
#include "cart/files/cart_file.h"
#include "cart/files/files.h"
#include "cart/model/error.h"
#include "platform/paths.h"
#include "project/includes.h"
#include "replay/input_file.h"
#include "report.h"
#include "vm/hosts/folder_host.h"

namespace cli {

InputCart::InputCart(std::filesystem::path path)
    : m_path(std::move(path)), m_cart(cart::load(m_path)),
      m_source(project::withIncludes(folder(), m_path.filename().string(), m_cart.code)) {
    for (const cart::Message& warning : cart::warningsAbout(m_cart))
        warn(m_path, warning);
}

std::filesystem::path InputCart::folder() const {
    return platform::absolutePath(m_path).parent_path();
}

vm::Game InputCart::game() const {
    const cart::LiveAssets worlds = assets::liveWorldsOnDisk(folder(), m_cart.notes);
    return {m_source.file(), m_cart.data, m_source, {}, worlds, worlds};
}

playtest::GameFiles InputCart::gameFiles(const std::filesystem::path& dataFolder) const {
    return {game(), folder(), chooseDataFolder(dataFolder)};
}

bool InputCart::checkComplete() const {
    constexpr size_t maxShown = 20;
    const std::vector<lang::Diagnostic>& problems = m_source.problems();
    for (size_t index = 0; index < std::min(problems.size(), maxShown); ++index)
        say(describe(m_path, problems[index].position, problems[index].message.text()));
    return problems.empty();
}

lang::CodeSize InputCart::checkSize() const {
    const lang::CodeSize size = lang::measure(m_source);
    for (const cart::Message& warning : lang::limitWarnings(size))
        warn(m_path, warning);
    return size;
}

std::filesystem::path chooseDataFolder(const std::filesystem::path& given) {
    std::filesystem::path folder = given.empty() ? vm::usualDataFolder() : given;
    if (folder.empty())
        throw cart::Error(
            cart::Message::tr("there is no home folder to keep saved games in; name one with --data-dir"));
    return folder;
}

replay::Recording readRecording(const std::filesystem::path& file) {
    return replay::fromInputFile(cart::readText(file), file.string());
}

} // namespace cli
