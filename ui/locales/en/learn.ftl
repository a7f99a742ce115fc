lesson-of = Lesson: { $idea }
