lesson-of = 课程：{ $idea }
