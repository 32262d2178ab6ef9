#pragma once

#include <QTemporaryDir>

/// Make one before a window, which would otherwise offer to recover the edits of the one before.
class FreshFolders {
public:
    FreshFolders() { qputenv("XDG_DATA_HOME", m_folder.path().toLocal8Bit()); }

private:
    QTemporaryDir m_folder;
};
