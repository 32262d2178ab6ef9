#include "document/followed_files.h"

#include "cart/files/files.h"

#include <QFileInfo>

namespace document {

std::shared_ptr<const std::string> FollowedFiles::bytesOf(const std::filesystem::path& path) {
    constexpr int quietMilliseconds = 100;
    if (!m_watcher) {
        connect(&m_watcher.emplace(quietMilliseconds), &FileWatcher::touched, this, [this] {
            doubt();
            emit touched();
        });
    }
    File& file = m_files[path];
    if (!file.isCurrent) {
        m_watcher->add(QFileInfo(path).filePath());
        std::string bytes = cart::readFile(path);
        if (!file.bytes || *file.bytes != bytes)
            file.bytes = std::make_shared<const std::string>(std::move(bytes));
        file.isCurrent = true;
    }
    return file.bytes;
}

void FollowedFiles::doubt() {
    for (auto& [path, file] : m_files)
        file.isCurrent = false;
}

} // namespace document
