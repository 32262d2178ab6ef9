#pragma once

#include "studio/files/crash_recovery.h"
#include "studio/files/examples.h"
#include "studio/files/saver.h"

namespace common {
class ActionRegistry;
}

namespace studio {

/// The File menu, with every question that it must ask so that no work is lost.
class FileController : public FileNotices {
    Q_OBJECT

public:
    /// Registers the actions whose ids start with "file." and "example.".
    FileController(document::Document& document, common::ActionRegistry& actions, QWidget* window);

    /// A cart, a folder of them, or a .lua file as a new cart.
    void open(const QString& path);
    /// False if the user thought better of it.
    bool openExample(const Example& example);
    /// True if there is nothing unsaved, or the user has now saved it or agreed to lose it.
    bool mayDiscard();
    void offerRecovery();
    bool saveAll() { return m_saver.saveAll(); }
    /// Takes in now what other programs have changed.
    void followDisk();
    VersionKeeper& versions() { return m_versions; }
    CrashRecovery& recovery() { return m_recovery; }

signals:
    void closed();
    /// What was to be opened is a file of the game that is open.
    void includeWanted(const std::string& file);

protected:
    /// Opens what macOS hands over from the Finder or the Dock.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void load(const QString& path);
    void chooseAndOpen();
    void openClipboard();

    void reload();

    document::Document& m_document;
    QWidget* m_window;
    VersionKeeper m_versions;
    DiskMerger m_merger;
    CrashRecovery m_recovery;
    Saver m_saver;
};

} // namespace studio
