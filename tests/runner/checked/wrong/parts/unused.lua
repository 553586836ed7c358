hz.quti() --! unknown name 'quti'; did you mean 'quit'?
