#pragma once

#include "document/document.h"

#include <QUndoCommand>

namespace document {

class EditCode : public QUndoCommand {
public:
    /// See Document::editCode(). A step with no name is a keystroke, at one cursor or at several: those that follow
    /// on from each other make one step for each word typed, or each run deleted.
    EditCode(Document& document, std::vector<lang::FileEdit> edits, const Step& step);
    EditCode(Document& document, CodeEdit edit, const QString& name = {});

    bool fits() const { return m_fits; }
    void undo() override { apply(false); }
    void redo() override { apply(true); }
    int id() const override { return m_step.name.isEmpty() || m_step.gesture ? 1 : -1; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    struct Replacement {
        std::string file;
        std::string* code;
        /// In the code as it was before the whole step.
        size_t offset;
        std::string before, after;

        bool absorb(const Replacement& next, size_t nextOffset, bool isTyping);
    };

    void apply(bool forward);
    bool changesNothing() const;

    Document& m_document;
    Step m_step;
    /// By file, and from first to last.
    std::vector<Replacement> m_replacements;
    bool m_fits = true;
    bool m_wasDone = false;
};

class EditData : public QUndoCommand {
public:
    EditData(Document& document, const cart::Data& data, const Step& step);

    void undo() override { write(&Change::before); }
    void redo() override { write(&Change::after); }
    int id() const override { return m_step.gesture ? 2 : -1; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    struct Change {
        uint8_t before, after;
    };

    void write(uint8_t Change::* side);

    Document& m_document;
    Step m_step;
    std::map<uint16_t, Change> m_changes;
    bool m_wasDone = false;
};

class SetNote : public QUndoCommand {
public:
    SetNote(Document& document, std::string key, std::string value, const QString& name);

    void undo() override { redo(); }
    void redo() override;

private:
    Document& m_document;
    std::string m_key;
    std::string m_other;
};

class ReplaceCart : public QUndoCommand {
public:
    ReplaceCart(Document& document, cart::Cart cart, const QString& name);

    void undo() override { redo(); }
    void redo() override;

private:
    Document& m_document;
    cart::Cart m_other;
};

class SetLabel : public QUndoCommand {
public:
    SetLabel(Document& document, const cart::Picture& label);

    void undo() override { redo(); }
    void redo() override;

private:
    Document& m_document;
    std::optional<cart::Picture> m_other;
};

} // namespace document
