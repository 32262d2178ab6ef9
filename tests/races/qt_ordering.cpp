// Qt is not built with ThreadSanitizer, which so cannot see the order that Qt's pools and queued calls keep. The linker
// puts these functions in front of Qt's, to tell it of each such order and of no other.
#include <QMetaObject>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

namespace {

using Slot = QtPrivate::QSlotObjectBase;

class Job : public QRunnable {
public:
    Job(QThreadPool* pool, QRunnable* job) : m_pool(pool), m_job(job) { __tsan_release(this); }
    ~Job() override {
        delete m_job;
        __tsan_release(m_pool);
    }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    void run() override {
        __tsan_acquire(this);
        // A pool with one thread runs its jobs in turn, even if that thread is replaced between two.
        if (m_pool->maxThreadCount() == 1)
            __tsan_acquire(m_pool);
        m_job->run();
    }

private:
    QThreadPool* m_pool;
    QRunnable* m_job;
};

class QueuedCall : public Slot {
public:
    explicit QueuedCall(Slot* call) : Slot(perform), m_call(call) { __tsan_release(this); }

private:
    static void perform(int operation, Slot* slot, QObject* receiver, void** arguments, bool*) {
        __tsan_acquire(slot);
        auto* self = static_cast<QueuedCall*>(slot);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    Slot* m_call;
};

} // namespace

// The build defines POOL_START and the rest as the symbols of Qt's functions.
#define QUOTED(symbol) #symbol
#define NAMED(prefix, symbol) asm(prefix QUOTED(symbol))
#define IN_FRONT_OF(symbol, result, name, parameters)                                                                  \
    result name##InQt parameters NAMED("__real_", symbol);                                                             \
    result name parameters NAMED("__wrap_", symbol);                                                                   \
    result name parameters

// NOLINTBEGIN(misc-use-internal-linkage): the linker calls these
IN_FRONT_OF(POOL_START, void, start, (QThreadPool * pool, QRunnable* job, int priority)) {
    startInQt(pool, new Job(pool, job), priority);
}

IN_FRONT_OF(POOL_WAIT, bool, waitForDone, (QThreadPool * pool, QDeadlineTimer deadline)) {
    const bool isDone = waitForDoneInQt(pool, deadline);
    __tsan_acquire(pool);
    return isDone;
}

IN_FRONT_OF(POOL_END, void, destroy, (QThreadPool * pool)) {
    pool->waitForDone();
    __tsan_acquire(pool);
    destroyInQt(pool);
}

IN_FRONT_OF(INVOKE, bool, invoke,
            (QObject * receiver, Slot* call, Qt::ConnectionType type, qsizetype count, const void* const* values,
             const char* const* names, const QtPrivate::QMetaTypeInterface* const* types)) {
    return invokeInQt(receiver, new QueuedCall(call), type, count, values, names, types);
}
// NOLINTEND(misc-use-internal-linkage)
