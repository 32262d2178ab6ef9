#pragma once

#include "debug/debugger.h"
#include "panels/debugger/item_view.h"

namespace debugger {

/// Holds the breakpoints, on lines and on writes, and lets the user edit them in place.
class BreakpointList : public ItemView {
    Q_OBJECT

public:
    struct Entry {
        int id = 0;
        /// Its line is 0 for one on a write.
        debug::Breakpoint breakpoint{};
        debug::WriteTrap write{};
        bool isEnabled = true;

        bool isOnLine() const { return breakpoint.position.line > 0; }
    };
    enum Column { Place, Condition, Log };

    BreakpointList();

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Null if that line has none.
    const Entry* entryAt(const lang::Position& line) const;
    void toggle(const lang::Position& line);
    void toggle(const debug::WriteTrap& write);
    /// Those on one table or closure, which mean nothing in another run.
    void removeThoseOfRun();
    /// Adds it, or replaces the one with its id.
    void put(Entry entry);
    /// By id. Of several that land on one line, the first stays.
    void move(const std::map<int, lang::Position>& lines);
    void removeAll();
    /// Gives its tabs their names. Unless it is the only cart, its file is named too.
    void setSource(std::shared_ptr<const lang::Source> source, bool isOnlyCart);

signals:
    void changed();
    void lineChosen(const lang::Position& line);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void remove(int id);
    void showEntries();
    void readItem(const QTreeWidgetItem* item);

    std::vector<Entry> m_entries;
    std::shared_ptr<const lang::Source> m_source;
    bool m_isOnlyCart = true;
    int m_lastId = 0;
};

} // namespace debugger
