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
