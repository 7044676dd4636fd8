<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-perceptron-lab">
    <comment>Perceptron Lab project</comment>
    <comment xml:lang="zh_CN">Perceptron Lab 项目</comment>
    <icon name="perceptron-lab"/>
    <glob pattern="*.plab"/>
  </mime-type>
</mime-info>
