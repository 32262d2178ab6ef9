#pragma once

#include "document/file_watcher.h"

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

namespace document {

/// The bytes of files that only other programs write.
class FollowedFiles : public QObject {
    Q_OBJECT

public:
    /// It is watched from now on. The pointer stays the same while the bytes do. Throws cart::Error.
    std::shared_ptr<const std::string> bytesOf(const std::filesystem::path& path);
    /// Looks at the disk when next asked, rather than when the system says so.
    void doubt();

signals:
    /// One of them may have changed.
    void touched();

private:
    struct File {
        std::shared_ptr<const std::string> bytes;
        bool isCurrent = false;
    };

    std::map<std::filesystem::path, File> m_files;
    /// Most carts never need one.
    std::optional<FileWatcher> m_watcher;
};

} // namespace document
