#pragma once

#include "document/document.h"

#include <QUndoCommand>

namespace document {

class EditCode : public QUndoCommand {
public:
    /// A step of its own, under this name.
    EditCode(Document& document, CodeEdit edit, const QString& name);
    /// A keystroke. Those that follow on from each other make one step for each word typed, or each run deleted.
    EditCode(Document& document, CodeEdit edit);

    void undo() override;
    void redo() override;
    int id() const override { return m_keystroke ? 1 : -1; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    void replace(const std::string& before, const std::string& after);

    Document& m_document;
    size_t m_offset;
    std::string m_before;
    std::string m_after;
    bool m_keystroke = false;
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
