#include "jobs/background_job.h"
#include "support/fixtures.h"

#include <QThread>

namespace baize::test {

class TestBackgroundJob : public QObject {
    Q_OBJECT

private:
    using Flag = std::atomic<bool>;

    template <class Work> void start(BackgroundJob &job, const Work &work)
    {
        job.start([work](const Flag &isCancelled) -> Result<int> { return work(isCancelled); },
                  [this](const Result<int> &answer) { m_answers.push_back(answer); });
    }

    /// Returns once the work has begun. It ends only when it is cancelled.
    void startEndless(BackgroundJob &job)
    {
        start(job, [this](const Flag &isCancelled) {
            m_hasBegun = true;
            while (!isCancelled)
                QThread::yieldCurrentThread();
            m_hasEnded = true;
            return -1;
        });
        while (!m_hasBegun)
            QThread::yieldCurrentThread();
    }

    static bool finishes(const BackgroundJob &job)
    {
        return QTest::qWaitFor([&] { return !job.isBusy(); }, 600'000);
    }

    std::vector<Result<int>> m_answers;
    Flag m_hasBegun;
    Flag m_hasEnded;

private slots:
    void init()
    {
        m_answers.clear();
        m_hasBegun = m_hasEnded = false;
    }

    void theWorkIsOnAnotherThreadAndTheAnswerOnItsOwners()
    {
        BackgroundJob job;
        const QThread *worker = nullptr;
        const QThread *answerer = nullptr;
        job.start([](const Flag &) { return Result<QThread *>(QThread::currentThread()); },
                  [&](const Result<QThread *> &answer) {
                      worker = answer.value();
                      answerer = QThread::currentThread();
                  });
        QVERIFY(job.isBusy());
        QVERIFY(!answerer);
        QVERIFY(finishes(job));
        QVERIFY(worker);
        QCOMPARE_NE(worker, thread());
        QCOMPARE_EQ(answerer, thread());
    }

    void anExceptionBecomesAnError()
    {
        BackgroundJob job;
        start(job, [](const Flag &) -> int { throw std::runtime_error("no chalk"); });
        QVERIFY(finishes(job));
        start(job, [](const Flag &) -> int { throw Failure(Error{Error::Code::NoShot}); });
        QVERIFY(finishes(job));
        start(job, [](const Flag &) -> int { throw 7; });
        QVERIFY(finishes(job));
        start(job, [](const Flag &) { return 4; });
        QVERIFY(finishes(job));

        QCOMPARE(m_answers.size(), 4U);
        VERIFY_MENTIONS(refusalOf(m_answers[0]), "no chalk");
        QCOMPARE(m_answers[0].error().code, Error::Code::Unexpected);
        QVERIFY(!m_answers[1]);
        QCOMPARE_EQ(m_answers[1].error().code, Error::Code::NoShot);
        VERIFY_MENTIONS(refusalOf(m_answers[2]), "an unknown kind");
        QCOMPARE(m_answers[3].value(), 4);
    }

    void cancellingStopsTheWorkAndDropsItsAnswer()
    {
        BackgroundJob job;
        startEndless(job);
        job.cancel();
        QVERIFY(!job.isBusy());
        start(job, [](const Flag &) { return 2; });
        QVERIFY(finishes(job));
        QVERIFY(m_hasEnded);
        QCOMPARE_EQ(m_answers.size(), 1);
        QCOMPARE_EQ(m_answers[0].value(), 2);
    }

    void anAnswerThatIsAlreadyOnItsWayIsDroppedToo()
    {
        BackgroundJob job;
        connect(&job, &BackgroundJob::worked, this, [this] { m_hasEnded = true; }, Qt::DirectConnection);
        start(job, [](const Flag &) { return 1; });
        while (!m_hasEnded)
            QThread::yieldCurrentThread();
        job.cancel();
        QCoreApplication::processEvents();
        QVERIFY(m_answers.empty());
    }

    void onlyTheLatestJobAnswers()
    {
        BackgroundJob job;
        startEndless(job);
        for (const int number : {1, 2, 3})
            start(job, [number](const Flag &) { return number; });
        QVERIFY(finishes(job));
        QCOMPARE_EQ(m_answers.size(), 1);
        QCOMPARE_EQ(m_answers[0].value(), 3);
    }

    void destructionCancelsAndWaits()
    {
        {
            BackgroundJob job;
            startEndless(job);
        }
        QVERIFY(m_hasEnded);
        QCoreApplication::processEvents();
        QVERIFY(m_answers.empty());
    }
};

BAIZE_TEST(TestBackgroundJob)

} // namespace baize::test

#include "test_background_job.moc"
