#pragma once

#include "panels/debugger/hex_view.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;

namespace debugger {

class DebuggerModel;
class RamPicture;

/// The game's RAM, as bytes and as pictures.
class MemoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit MemoryPanel(DebuggerModel& model);

    /// Nothing is fetched while it is out of sight.
    void setActive(bool isActive);
    void setWatched(std::vector<debug::AddressRange> watched);
    debug::AddressRange selection() const { return m_hex->selection(); }
    /// For the selected bytes. The first gets a button, and all are in the context menu.
    void setByteActions(const QList<QAction*>& actions);

signals:
    void watchToggled(debug::AddressRange range);

private:
    QWidget* makePictures();
    void refresh();
    void setMemory(std::shared_ptr<const console::Memory> memory);
    void showSelection();
    void goToTyped();

    DebuggerModel& m_model;
    HexView* m_hex;
    QComboBox* m_region;
    QLineEdit* m_address;
    QLabel* m_value;
    QAction* m_watch;
    QBoxLayout* m_bar;
    std::vector<RamPicture*> m_pictures;
    std::vector<debug::AddressRange> m_watched;
    std::shared_ptr<const console::Memory> m_memory;
    bool m_isActive = false;
};

} // namespace debugger
