#include "cart/model/error.h"
#include "common/question.h"
#include "document/document.h"
#include "document/file_commands.h"
#include "document/paths.h"
#include "panels/console/console_panel.h"
#include "studio/project/game_writes.h"
#include "studio/shell/studio_folders.h"
#include "vm/hosts/folder_host.h"

namespace studio {

std::vector<player::FileWrite> GameWrites::storedData() const try {
    document::Project& project = m_parts.document.project();
    if (project.folder().empty())
        return {};
    const vm::StoredData stored(project.folder(), vm::usualDataFolder());
    std::map<std::string, cart::Data> carts;
    for (const std::string& name : stored.carts()) {
        if (!document::isThere(project.folder() / name))
            carts[name] = cart::blankData();
    }
    for (const document::OpenCart* cart : project.carts()) {
        if (!cart->buffer().name().starts_with(".."))
            carts[cart->buffer().name()] = cart->cart().data;
    }
    std::vector<player::FileWrite> writes;
    for (const auto& [name, data] : carts) {
        if (auto after = std::make_shared<cart::Data>(data); stored.addTo(*after, name) && *after != data)
            writes.push_back({{name, {}, false, std::make_shared<const cart::Data>(data), after},
                              project.folder(),
                              stored.fileFor(name)});
    }
    std::erase_if(writes, [this](const player::FileWrite& write) { return !wouldBeAllowed(write); });
    return writes;
} catch (const std::exception&) {
    return {}; // the game says what is wrong when it comes to read it
}

void GameWrites::mentionStoredData() {
    const std::vector<player::FileWrite> writes = storedData();
    if (!writes.empty())
        m_parts.console.offer(
            tr("%1: the game runs with data that cstore() wrote aside, which the editors and PICO-8 do "
               "not see. Click to take it in.")
                .arg(namesOf(writes)),
            [this] { offerStoredData(); });
}

void GameWrites::offerStoredData() {
    const std::vector<player::FileWrite> writes = storedData();
    if (writes.empty()) {
        common::ask(&m_parts.workspace, tr("There is no stored data."),
                    tr("The carts hold all that the game runs with."), {});
        return;
    }
    const auto answer = common::ask(
        &m_parts.workspace, tr("Take what cstore() wrote into %1?").arg(namesOf(writes)),
        tr("It is written to their files, where the editors, git and PICO-8 see it. Undo takes it out again."),
        {{tr("&Discard It"), QMessageBox::DestructiveRole}, {tr("&Take It In"), QMessageBox::AcceptRole}});
    if (answer == QMessageBox::AcceptRole) {
        m_sinceWrite.invalidate();
        apply(storedData());
    } else if (answer == QMessageBox::DestructiveRole) {
        discardStoredData();
    }
}

void GameWrites::discardStoredData() try {
    const std::filesystem::path keptIn = document::nativePath(newDeletedFolder());
    for (const player::FileWrite& write : storedData())
        document::DeleteFile::moveAway(write.keptIn, keptIn / (write.write.name + write.keptIn.extension().string()));
    m_parts.console.say(tr("The stored data was moved to %1").arg(shownPath(keptIn)), panels::ConsolePanel::Tone::Note);
} catch (const cart::Error& error) {
    emit m_parts.document.project().failed(error.message());
}

} // namespace studio
