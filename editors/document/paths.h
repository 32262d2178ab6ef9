#pragma once

#include <QFile>
#include <QString>

#include <filesystem>

namespace document {

inline std::filesystem::path nativePath(const QString& path) {
    return QFile(path).filesystemFileName();
}

} // namespace document
