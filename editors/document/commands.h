#pragma once

#include "document/project.h"

#include <QUndoCommand>

namespace document {

/// Takes what is the same off both ends of the two, and says how much that was at the start.
size_t trimSameEnds(std::string_view& one, std::string_view& other);

class EditCode : public QUndoCommand {
public:
    /// See Project::editCode(). A step with no name is a keystroke, at one cursor or at several: those that follow
    /// on from each other make one step for each word typed, or each run deleted.
    EditCode(Project& project, const std::vector<lang::FileEdit>& edits, const Step& step);

    bool fits() const { return m_fits; }
    /// One of its files that takes no edits, or null.
    const Buffer* generatedFile() const;
    void undo() override { replay(false); }
    void redo() override { std::exchange(m_wasDone, true) ? replay(true) : apply(true, false); }
    /// As part of another step, which the editors need not bring into view.
    void applyUnseen(bool forward) { apply(forward, false); }
    int id() const override { return m_step.name.isEmpty() || m_step.gesture ? 1 : -1; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    struct Replacement {
        Buffer* file;
        /// In the code as it was before the whole step.
        size_t offset;
        std::string before, after;
        /// As the file had it.
        int era = file->era();

        bool absorb(const Replacement& next, size_t nextOffset, bool isTyping);
        /// For art, wherever in the file the next is. That has been made.
        void widenTo(const Replacement& next);
    };

    void apply(bool forward, bool isReplayed);
    void replay(bool forward);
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

/// Exchanges a part of a cart with the other version of it, to and fro.
class Exchange : public QUndoCommand {
public:
    Exchange(OpenCart& cart, const QString& name) : QUndoCommand(name), m_cart(cart) {}

    void undo() final { redo(); }
    void redo() final;

protected:
    virtual void exchange(OpenCart& cart) = 0;
    const OpenCart& openCart() const { return m_cart; }

private:
    OpenCart& m_cart;
    bool m_wasDone = false;
};

class SetNote : public Exchange {
public:
    SetNote(OpenCart& cart, std::string key, std::string value, const QString& name);

private:
    void exchange(OpenCart& cart) override;

    std::string m_key;
    std::string m_other;
};

class ReplaceCart : public Exchange {
public:
    ReplaceCart(OpenCart& cart, cart::Cart other);

private:
    void exchange(OpenCart& cart) override;

    cart::Cart m_other;
};

class SetLabel : public Exchange {
public:
    SetLabel(OpenCart& cart, const std::optional<cart::Picture>& label, const Step& step);

    int id() const override { return m_gesture ? 3 : -1; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    void exchange(OpenCart& cart) override;

    std::optional<cart::Picture> m_other;
    int m_gesture;
};

} // namespace document
