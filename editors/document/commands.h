#pragma once

#include "document/project.h"

#include <QUndoCommand>

namespace document {

class EditCode : public QUndoCommand {
public:
    /// See Project::editCode(). A step with no name is a keystroke, at one cursor or at several: those that follow
    /// on from each other make one step for each word typed, or each run deleted.
    EditCode(Project& project, const std::vector<lang::FileEdit>& edits, const Step& step);

    bool fits() const { return m_fits; }
    void undo() override { apply(false); }
    void redo() override { apply(true); }
    int id() const override { return m_step.name.isEmpty() || m_step.gesture ? 1 : -1; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    struct Replacement {
        Buffer* file;
        /// In the code as it was before the whole step.
        size_t offset;
        std::string before, after;

        bool absorb(const Replacement& next, size_t nextOffset, bool isTyping);
    };

    void apply(bool forward);
    bool changesNothing() const;

    Project& m_project;
    Step m_step;
    /// By file, and from first to last.
    std::vector<Replacement> m_replacements;
    bool m_fits = true;
    bool m_wasDone = false;
};

class EditData : public QUndoCommand {
public:
    EditData(OpenCart& cart, const cart::Data& data, const Step& step);

    void undo() override { write(&Change::before); }
    void redo() override { write(&Change::after); }
    int id() const override { return m_step.gesture ? 2 : -1; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    struct Change {
        uint8_t before, after;
    };

    void write(uint8_t Change::* side);

    OpenCart& m_cart;
    Step m_step;
    std::map<uint16_t, Change> m_changes;
    bool m_wasDone = false;
};

class SetNote : public QUndoCommand {
public:
    SetNote(OpenCart& cart, std::string key, std::string value, const QString& name);

    void undo() override { redo(); }
    void redo() override;

private:
    OpenCart& m_cart;
    std::string m_key;
    std::string m_other;
};

class ReplaceCart : public QUndoCommand {
public:
    ReplaceCart(OpenCart& cart, cart::Cart other);

    void undo() override { redo(); }
    void redo() override;

private:
    OpenCart& m_cart;
    cart::Cart m_other;
};

class SetLabel : public QUndoCommand {
public:
    SetLabel(OpenCart& cart, const cart::Picture& label, const QString& name);

    void undo() override { redo(); }
    void redo() override;

private:
    OpenCart& m_cart;
    std::optional<cart::Picture> m_other;
};

} // namespace document
